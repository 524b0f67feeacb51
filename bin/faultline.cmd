@echo off
rem Starts Faultline from an unpacked distribution, or from a checkout, which it builds the first time.
rem JAVA_HOME picks the JVM (17 or newer), and FAULTLINE_OPTS adds flags to it.
setlocal

set "root=%~dp0.."
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

set "lib=%root%\lib"
if not exist "%root%\cli\pom.xml" goto run
set "lib=%root%\cli\target\lib"
if exist "%lib%" goto run
echo faultline: building this checkout 1>&2
pushd "%root%"
call mvn -B -ntp -q -Dquick -Dmaven.test.skip=true -pl cli -am package 1>&2
if errorlevel 1 exit /b 1
popd

:run
"%java%" -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:MaxRAMPercentage=50 %FAULTLINE_OPTS% -cp "%lib%\*" dev.faultline.cli.Main %*
exit /b %errorlevel%

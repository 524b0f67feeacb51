@echo off
rem Starts Faultline from an unpacked distribution, or from a checkout, which it builds the first time.
rem JAVA_HOME picks the JVM (17 or newer), and FAULTLINE_OPTS adds flags to it.
rem Paths may hold parentheses, so none is expanded inside a block.
setlocal

set "root=%~dp0.."
set "java=java"
if not defined JAVA_HOME goto find_lib
set "jdk=%JAVA_HOME:"=%"
set "java=%jdk%\bin\java.exe"
if not exist "%java%" goto no_java
set version=17
if not exist "%jdk%\release" goto find_lib
for /f "usebackq tokens=1,2 delims==." %%a in ("%jdk%\release") do if "%%a"=="JAVA_VERSION" set version=%%b
set "version=%version:"=%"
if %version% lss 17 goto old_java

:find_lib
set "lib=%root%\lib"
if not exist "%root%\cli\pom.xml" goto run
set "lib=%root%\cli\target\lib"
if exist "%lib%" goto run
echo faultline: building this checkout 1>&2
pushd "%root%"
call mvn -B -ntp -q -Dquick -Dmaven.test.skip=true -pl cli -am package 1>&2
if errorlevel 1 goto build_failed
popd

:run
if not exist "%lib%" goto no_lib
set "flags=-XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:MaxRAMPercentage=50 -Xlog:disable -Xlog:all=warning:stderr"
"%java%" %flags% %FAULTLINE_OPTS% -cp "%lib%\*" dev.faultline.cli.Main %*
exit /b %errorlevel%

:no_java
echo faultline: cannot find "%java%". Set JAVA_HOME to a JDK, 17 or newer. 1>&2
exit /b 1

:old_java
echo faultline: "%java%" is older than 17. Set JAVA_HOME to a newer JDK; --java-home picks the tests' JVM. 1>&2
exit /b 1

:no_lib
echo faultline: "%lib%" is missing. Unpack the whole archive. 1>&2
exit /b 1

:build_failed
popd
if exist "%lib%" rmdir /s /q "%lib%"
echo faultline: the build failed; see Maven's output above. 1>&2
exit /b 1

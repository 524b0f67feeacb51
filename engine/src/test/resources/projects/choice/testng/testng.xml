<suite name="all">
  <test name="one"><classes><class name="ng.Listed"/></classes></test>
</suite>

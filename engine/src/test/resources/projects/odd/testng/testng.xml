<suite name="all">
  <test name="one"><parameter name="n" value="1"/><classes><class name="ng.Listed"/></classes></test>
  <test name="two"><parameter name="n" value="2"/><classes><class name="ng.Listed"/></classes></test>
  <test name="three"><classes><class name="ng.Prying"/></classes></test>
</suite>

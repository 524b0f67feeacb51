<suite name="all" parallel="classes" thread-count="3">
  <test name="side by side">
    <classes>
      <class name="Cases$Early"/>
      <class name="Cases$Late"/>
      <class name="Cases$Busy"/>
    </classes>
  </test>
</suite>

<?xml version="1.0" encoding="UTF-8"?>
<component-set>
  <components>
    <component>
      <role>org.apache.maven.AbstractMavenLifecycleParticipant</role>
      <role-hint>faultline</role-hint>
      <implementation>dev.faultline.extension.Participant</implementation>
    </component>
  </components>
</component-set>

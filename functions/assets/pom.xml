<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>llmstxt.validator</groupId>
    <artifactId>parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>assets</artifactId>
  <description>The files of static/, each with the headers that it is served with.</description>

  <dependencies>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../../static</directory>
        <targetPath>static</targetPath>
      </resource>
    </resources>
  </build>
</project>

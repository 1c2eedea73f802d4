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

  <build>
    <resources>
      <resource>
        <directory>../../static</directory>
        <targetPath>static</targetPath>
        <excludes>
          <exclude>openapi.json</exclude>
          <exclude>.well-known/mcp/server-card.json</exclude>
        </excludes>
      </resource>
      <!-- These name the version. Scripts have the same placeholders for their own use. -->
      <resource>
        <directory>../../static</directory>
        <targetPath>static</targetPath>
        <filtering>true</filtering>
        <includes>
          <include>openapi.json</include>
          <include>.well-known/mcp/server-card.json</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <!-- jsdiff's published module and its licence, as static/vendor/diff.js and diff-license.txt. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>diff</artifactId>
                  <!-- Keep @types/diff in package.json at the same major version. -->
                  <version>5.1.0</version>
                  <includes>**/lib/index.mjs,**/LICENSE</includes>
                  <outputDirectory>${project.build.outputDirectory}/static/vendor</outputDirectory>
                  <overWrite>true</overWrite>
                  <fileMappers>
                    <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper">
                      <pattern>.*index\.mjs</pattern>
                      <replacement>diff.js</replacement>
                    </fileMapper>
                    <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper">
                      <pattern>.*LICENSE</pattern>
                      <replacement>diff-license.txt</replacement>
                    </fileMapper>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

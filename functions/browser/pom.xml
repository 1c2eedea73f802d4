<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>llmstxt.validator</groupId>
    <artifactId>parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>browser</artifactId>
  <description>Chromium behind the address guard, as a library and as a function.</description>

  <dependencies>
    <dependency>
      <groupId>llmstxt.validator</groupId>
      <artifactId>shared</artifactId>
    </dependency>
    <dependency>
      <groupId>com.amazonaws</groupId>
      <artifactId>aws-lambda-java-core</artifactId>
    </dependency>
    <dependency>
      <groupId>llmstxt.validator</groupId>
      <artifactId>testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- For unpacking the bundled Chromium, which the command line does not need. -->
    <dependency>
      <groupId>org.brotli</groupId>
      <artifactId>dec</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.squareup.okhttp3</groupId>
      <artifactId>okhttp-tls</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Only this build makes the function's jar, so a deploy cannot quietly lack its Chromium. -->
    <profile>
      <id>deploy</id>
      <properties>
        <chromium.bin>${project.basedir}/chromium/node_modules/@sparticuz/chromium/bin</chromium.bin>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>prepare-package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>npm</executable>
                  <commandlineArgs>ci --ignore-scripts --loglevel=error</commandlineArgs>
                  <workingDirectory>${project.basedir}/chromium</workingDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <configuration>
              <transformers combine.children="append">
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>chromium/chromium.br</resource>
                  <file>${chromium.bin}/chromium.br</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>chromium/al2023.tar.br</resource>
                  <file>${chromium.bin}/al2023.tar.br</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>chromium/fonts.tar.br</resource>
                  <file>${chromium.bin}/fonts.tar.br</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>chromium/swiftshader.tar.br</resource>
                  <file>${chromium.bin}/swiftshader.tar.br</file>
                </transformer>
              </transformers>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

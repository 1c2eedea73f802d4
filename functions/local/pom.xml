<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>llmstxt.validator</groupId>
    <artifactId>parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>local</artifactId>
  <description>The command line: serve and check.</description>

  <dependencies>
    <dependency>
      <groupId>llmstxt.validator</groupId>
      <artifactId>validate</artifactId>
    </dependency>
    <dependency>
      <groupId>llmstxt.validator</groupId>
      <artifactId>agent-card</artifactId>
    </dependency>
    <dependency>
      <groupId>llmstxt.validator</groupId>
      <artifactId>a2a</artifactId>
    </dependency>
    <dependency>
      <groupId>llmstxt.validator</groupId>
      <artifactId>mcp</artifactId>
    </dependency>
    <dependency>
      <groupId>llmstxt.validator</groupId>
      <artifactId>browser</artifactId>
    </dependency>
    <dependency>
      <groupId>llmstxt.validator</groupId>
      <artifactId>assets</artifactId>
    </dependency>
    <dependency>
      <groupId>com.amazonaws</groupId>
      <artifactId>aws-lambda-java-events</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>llmstxt.validator</groupId>
      <artifactId>testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-gfm-tables</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <outputFile>${project.build.directory}/llms-txt-validator.jar</outputFile>
          <transformers combine.children="append">
            <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
              <mainClass>llmstxt.validator.internal.local.Main</mainClass>
            </transformer>
          </transformers>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>

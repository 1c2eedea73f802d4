package llmstxt.validator.internal.local;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.assets.Assets;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.testkit.Programs;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the template against the code and the packaged jars. */
@Order(1)
class TemplateIT {
  private static final Pattern VARIABLE =
      Pattern.compile("(?:getenv|variable)\\(\"(?!AWS_)(\\w+)\"\\)");
  private static final Map<String, JavaClasses> OWN_CLASSES = new HashMap<>();

  static List<String> functions() {
    return Template.namesOf("AWS::Serverless::Function");
  }

  private static JavaClasses ownClasses(String function) throws IOException {
    if (!OWN_CLASSES.containsKey(function)) {
      try (JarFile jar = new JarFile(Template.jar(function).toFile())) {
        OWN_CLASSES.put(
            function,
            ArchConfiguration.withThreadLocalScope(
                settings -> {
                  // Only the names of what they call are needed.
                  settings.setResolveMissingDependenciesFromClassPath(false);
                  return new ClassFileImporter()
                      .withImportOption(place -> place.contains("!/llmstxt/"))
                      .importJar(jar);
                }));
      }
    }
    return OWN_CLASSES.get(function);
  }

  @ParameterizedTest
  @MethodSource("functions")
  @Tag("full")
  void eachJarHasItsHandlerAndOnlyItsOwnDependencies(String function) throws IOException {
    try (ZipFile jar = new ZipFile(Template.jar(function).toFile())) {
      List<String> entries = jar.stream().map(ZipEntry::getName).toList();
      assertThat(
              functions().stream()
                  .filter(
                      other ->
                          entries.contains(
                              Template.handlerClass(other).replace('.', '/') + ".class")))
          .containsExactly(function);
      List<String> carried =
          Stream.of(
                  "services/dynamodb/",
                  "services/s3/",
                  "org/commonmark/",
                  "com/fasterxml/",
                  "chromium/",
                  "static/",
                  "runtime/events/",
                  "io/netty/",
                  "org/junit/")
              .filter(
                  part ->
                      entries.stream()
                          .anyMatch(
                              entry ->
                                  entry
                                      .replaceFirst(
                                          "^(software/amazon/awssdk|com/amazonaws/services/lambda)/",
                                          "")
                                      .startsWith(part)))
              .toList();
      assertThat(carried)
          .isEqualTo(
              switch (function) {
                case "CardFunction" -> List.of();
                case "BrowserFunction" -> List.of("org/commonmark/", "com/fasterxml/", "chromium/");
                case "SiteFunction" -> List.of("services/s3/", "com/fasterxml/", "static/");
                default -> List.of("services/dynamodb/", "org/commonmark/", "com/fasterxml/");
              });
      assertThat(jar.stream().mapToLong(ZipEntry::getSize).sum()).isLessThan(250L << 20);
    }
  }

  @ParameterizedTest
  @MethodSource("functions")
  @Tag("full")
  void theVariablesThatAreSetAreThoseThatAreRead(String function) throws IOException {
    Set<String> read = new HashSet<>();
    for (var type : ownClasses(function)) {
      for (File module : Programs.ROOT.resolve("functions").toFile().listFiles()) {
        Path source =
            module.toPath().resolve("src/main/java/" + type.getName().replace('.', '/') + ".java");
        VARIABLE
            .matcher(Files.exists(source) ? Files.readString(source) : "")
            .results()
            .forEach(match -> read.add(match.group(1)));
      }
    }
    assertThat(
            Template.properties(function)
                .at("/Environment/Variables")
                .propertyStream()
                .map(Map.Entry::getKey))
        .containsExactlyInAnyOrderElementsOf(read);
  }

  @ParameterizedTest
  @MethodSource("functions")
  @Tag("full")
  void aRoleAllowsExactlyTheCallsThatItsCodeMakes(String function) throws IOException {
    Map<String, String> renamed =
        Map.of(
            "lambda:Invoke", "lambda:InvokeFunction", "s3:ListObjectsV2Paginator", "s3:ListBucket");
    Set<String> needed = new HashSet<>(Set.of("logs:CreateLogStream", "logs:PutLogEvents"));
    ownClasses(function).stream()
        .flatMap(type -> type.getMethodCallsFromSelf().stream())
        .filter(
            call ->
                call.getTargetOwner()
                        .getName()
                        .matches("software\\.amazon\\.awssdk\\.services\\.\\w+\\.\\w+Client")
                    && !call.getName().matches("builder|close"))
        .map(
            call ->
                call.getTargetOwner().getPackageName().replaceFirst(".*\\.", "")
                    + ":"
                    + Character.toUpperCase(call.getName().charAt(0))
                    + call.getName().substring(1))
        .forEach(action -> needed.add(renamed.getOrDefault(action, action)));
    if (function.equals("WatchFunction")) {
      // Lambda reads the queue with the function's role.
      needed.addAll(Set.of("sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"));
    }
    JsonNode policies =
        Template.properties(Template.properties(function).path("Role").asText()).path("Policies");
    assertThat(
            policies.findValues("Action").stream()
                .flatMap(JsonNode::valueStream)
                .map(JsonNode::asText))
        .containsExactlyInAnyOrderElementsOf(needed);
    assertThat(policies.findValuesAsText("Resource")).doesNotContain("*");
  }

  @ParameterizedTest
  @MethodSource("functions")
  void changingAParameterThatAFunctionReadsPublishesAVersion(String function) {
    JsonNode properties = Template.properties(function);
    String environment = properties.path("Environment").toString().replace("HasBrowser", "Browser");
    Template.ROOT
        .path("Parameters")
        .fieldNames()
        .forEachRemaining(
            parameter ->
                assertThat(
                        properties
                            .path("VersionDescription")
                            .asText()
                            .contains("${" + parameter + "}"))
                    .as(parameter)
                    .isEqualTo(environment.matches(".*\\b" + parameter + "\\b.*")));
    assertThat(properties.has("ReservedConcurrentExecutions")).isFalse();
  }

  @Test
  void theRoutesAreThoseOfServeAndCloudFrontForwardsThem() {
    Map<String, String> deployed = new HashMap<>();
    for (String route : Template.namesOf("AWS::ApiGatewayV2::Route")) {
      String integration =
          Template.properties(route).path("Target").asText().replaceAll(".*\\{|}", "");
      deployed.put(
          Template.properties(route).path("RouteKey").asText(),
          Template.handlerClass(Template.properties(integration).path("IntegrationUri").asText()));
    }
    Map<String, String> served = new HashMap<>();
    Routes.of(
            new Service(Environment.local(AddressPolicy.PUBLIC), Quotas.Settings.NONE, line -> {}),
            "https://tide.test")
        .forEach((key, handler) -> served.put(key, handler.getClass().getName()));
    assertThat(deployed).isEqualTo(served);
    assertThat(served.keySet())
        .allMatch(
            key -> behaviour(key.split(" ", 2)[1]).path("TargetOriginId").asText().equals("api"));
  }

  /** CloudFront takes the first that matches. */
  private static JsonNode behaviour(String path) {
    JsonNode distribution = Template.properties("Distribution");
    return distribution
        .findValue("CacheBehaviors")
        .valueStream()
        .filter(
            behaviour -> path.matches(behaviour.path("PathPattern").asText().replace("*", ".*")))
        .findFirst()
        .orElse(distribution.findValue("DefaultCacheBehavior"));
  }

  @Test
  void everyFileComesFromTheBucketWithTheHeadersOfServe() throws IOException {
    for (String name : Assets.load("https://tide.test").keySet()) {
      assertThat(
              Stream.of("TargetOriginId", "ResponseHeadersPolicyId")
                  .map(key -> behaviour("/" + name).path(key).asText()))
          .as(name)
          .containsExactly(
              "files", name.startsWith(".well-known/") ? "DiscoveryHeaders" : "Headers");
    }
    JsonNode policy = Template.properties("DiscoveryHeaders");
    Map<String, String> sent =
        new HashMap<>(
            Map.of(policy.findValue("Header").asText(), policy.findValue("Value").asText()));
    policy
        .findValue("CorsConfig")
        .propertyStream()
        .filter(setting -> setting.getValue().has("Items"))
        .forEach(
            setting ->
                sent.put(
                    setting.getKey().replaceAll("(?<=.)[A-Z]", "-$0").replace("Origins", "Origin"),
                    setting
                        .getValue()
                        .path("Items")
                        .valueStream()
                        .map(JsonNode::asText)
                        .collect(joining(","))));
    assertThat(sent).isEqualTo(Assets.DISCOVERY_HEADERS);
    JsonNode discovery = behaviour("/.well-known/ard.json");
    assertThat(discovery.path("AllowedMethods").valueStream().map(JsonNode::asText))
        .contains("OPTIONS");
    assertThat(discovery.has("OriginRequestPolicyId"))
        .as("S3 needs the preflight's headers")
        .isTrue();
    assertThat(
            Template.properties("Bucket")
                .at("/CorsConfiguration/CorsRules/0/AllowedOrigins/0")
                .asText())
        .isEqualTo("*");
  }

  @Test
  void theHeadersAreThoseOfServe() {
    JsonNode security = Template.properties("Headers").findValue("SecurityHeadersConfig");
    assertThat(Assets.SECURITY_HEADERS)
        .isEqualTo(
            Map.of(
                "Content-Security-Policy",
                    security.at("/ContentSecurityPolicy/ContentSecurityPolicy").asText(),
                "Strict-Transport-Security",
                    "max-age=" + security.findValue("AccessControlMaxAgeSec").asText(),
                "X-Content-Type-Options", security.has("ContentTypeOptions") ? "nosniff" : "",
                "X-Frame-Options", security.findValue("FrameOption").asText(),
                "Referrer-Policy", security.at("/ReferrerPolicy/ReferrerPolicy").asText()));
    Template.properties("Api")
        .path("CorsConfiguration")
        .forEachEntry(
            (name, values) ->
                assertThat(Gateway.CORS)
                    .containsEntry(
                        "Access-Control"
                            + name.replaceAll("[A-Z]", "-$0").replace("Origins", "Origin"),
                        values.valueStream().map(JsonNode::asText).collect(joining(","))));
  }

  @Test
  void everyFunctionWithASnapshotIsKeptAliveAndWatched() {
    List<String> snapshots =
        functions().stream()
            .filter(function -> Template.properties(function).has("SnapStart"))
            .toList();
    List<String> aliases = snapshots.stream().map(function -> function + ".Alias").toList();
    assertThat(Template.properties("KeepAlive").findValuesAsText("Arn"))
        .containsExactlyInAnyOrderElementsOf(aliases);
    assertThat(
            Template.namesOf("AWS::Lambda::Permission").stream()
                .map(Template::properties)
                .filter(permission -> permission.path("SourceArn").asText().equals("KeepAlive.Arn"))
                .map(permission -> permission.path("FunctionName").asText()))
        .containsExactlyInAnyOrderElementsOf(aliases);
    assertThat(Template.properties("IdleAlarm").findValuesAsText("Value"))
        .containsExactlyInAnyOrderElementsOf(snapshots);
  }

  /** SAM's own transform, from the Python beside moto. */
  @ParameterizedTest
  @CsvSource({"true,true", "false,true", "true,false"})
  @Tag("full")
  void theTransformedTemplateRefersOnlyToWhatItCreates(boolean hasBrowser, boolean hasWatches)
      throws Exception {
    ProcessBuilder transform =
        new ProcessBuilder(
                Programs.require("moto_server").resolveSibling("python").toString(),
                "-W",
                "ignore",
                "-c",
                """
                import json, sys, types
                from samtranslator.translator.transform import transform
                from samtranslator.yaml_helper import yaml_parse
                template = yaml_parse(open("template.yaml").read().replace("CodeUri: ", "CodeUri: s3://bucket/"))
                print(json.dumps(transform(template, {"Browser": sys.argv[1]}, types.SimpleNamespace(load=dict))))
                """,
                Boolean.toString(hasBrowser))
            .directory(Programs.ROOT.toFile());
    transform.environment().putAll(PackagedFunction.environment("http://127.0.0.1:1"));
    transform.environment().put("AWS_DEFAULT_REGION", "us-east-1");
    String output = Programs.run(transform).output();
    Set<String> holding =
        new HashSet<>(List.of("", hasBrowser ? "HasBrowser" : "", hasWatches ? "HasWatches" : ""));
    Map<String, JsonNode> created =
        Json.parse(output)
            .path("Resources")
            .propertyStream()
            .filter(resource -> holding.contains(resource.getValue().path("Condition").asText()))
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    assertThat(created).as(output).containsKey("ValidateFunctionAliaslive");
    assertThat(created.keySet().stream().anyMatch(name -> name.startsWith("Browser")))
        .isEqualTo(hasBrowser);
    assertThat(created.keySet().stream().anyMatch(name -> name.startsWith("Watch")))
        .isEqualTo(hasWatches);
    assertThat(created.values().stream().flatMap(resource -> references(resource, holding)))
        .allMatch(
            name ->
                created.containsKey(name)
                    || name.startsWith("AWS::")
                    || Template.ROOT.path("Parameters").has(name));
  }

  private static Stream<String> references(JsonNode node, Set<String> holding) {
    if (node.has("Fn::If")) {
      JsonNode choice = node.path("Fn::If");
      return references(choice.path(holding.contains(choice.path(0).asText()) ? 1 : 2), holding);
    }
    return Stream.of(
            Stream.of(node.path("Ref").asText(), node.path("Fn::GetAtt").path(0).asText())
                .filter(name -> !name.isEmpty()),
            Pattern.compile("\\$\\{([\\w:]+)")
                .matcher(node.path("Fn::Sub").asText())
                .results()
                .map(name -> name.group(1)),
            node.valueStream().flatMap(child -> references(child, holding)))
        .flatMap(names -> names);
  }

  @Test
  void theTimeLimitsNest() {
    for (String integration : Template.namesOf("AWS::ApiGatewayV2::Integration")) {
      assertThat(
              List.of(
                  Limits.BROWSER_TIME.toSeconds(),
                  Template.properties("BrowserFunction").path("Timeout").asLong(),
                  Limits.VALIDATION_TIME.toSeconds(),
                  Template.ROOT.at("/Globals/Function/Timeout").asLong(),
                  Template.properties(integration).path("TimeoutInMillis").asLong() / 1000,
                  Template.properties("Distribution").findValue("OriginReadTimeout").asLong()))
          .isSorted()
          .doesNotHaveDuplicates();
      assertThat(
              Template.properties(Template.properties(integration).path("IntegrationUri").asText())
                  .has("Timeout"))
          .isFalse();
    }
    assertThat(Template.properties("SiteFunction").path("Timeout").asInt())
        .isLessThan(Template.properties("Upload").path("ServiceTimeout").asInt());
  }
}

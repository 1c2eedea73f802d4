package llmstxt.validator.internal.local;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Map;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.limits.Deadline;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String INTERNAL = "llmstxt.validator.internal.";
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(place -> !place.contains("test-classes") && !place.contains("testkit"))
          .importPackages("llmstxt.validator");

  /** Each may use only those before it. */
  private static final List<String> SHARED =
      List.of(
          "limits",
          "text",
          "address",
          "fetch",
          "document",
          "evidence",
          "page",
          "crawl",
          "rules",
          "check",
          "layers",
          "gather",
          "judge",
          "history",
          "render",
          "store",
          "environment");

  private static final List<String> HANDLERS =
      List.of("validate", "card", "a2a", "mcp", "browser", "site", "watch");

  private static String[] packages(List<String> names) {
    return names.stream().map(name -> INTERNAL + name + "..").toArray(String[]::new);
  }

  @Test
  void theValidationModuleIsLayeredAndFreeOfAws() {
    for (int i = 0; i < SHARED.size() - 1; i++) {
      noClasses()
          .that()
          .resideInAPackage(INTERNAL + SHARED.get(i) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(SHARED.subList(i + 1, SHARED.size())))
          .check(CODE);
    }
    noClasses()
        .that()
        .resideInAnyPackage(packages(SHARED))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.amazonaws..", "software.amazon..")
        .check(CODE);
  }

  @Test
  void judgingReadsEvidenceAndNeitherTheNetworkNorAClock() {
    noClasses()
        .that()
        .resideInAnyPackage("..rules..", "..evidence..", "..document..", "..layers.*.judge..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            INTERNAL + "fetch..",
            INTERNAL + "page..",
            INTERNAL + "crawl..",
            "..gather..",
            "java.time..",
            "java.nio.file..")
        .check(CODE);
    noClasses()
        .that()
        .resideInAnyPackage("..rules..", "..evidence..", "..document..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Deadline.class)
        .check(CODE);
  }

  @Test
  void gatheringKnowsNoRuleAndKeepsNoApartFromUnknown() {
    noClasses()
        .that()
        .resideInAnyPackage("..gather..", "..crawl..", "..evidence..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..rules..", "..judge..")
        .check(CODE);
    noClasses()
        .that()
        .resideInAnyPackage("..gather..", "..crawl..")
        .should()
        .accessTargetWhere(
            com.tngtech.archunit.base.DescribedPredicate.describe(
                "is Outcome.seen",
                access ->
                    access.getName().equals("seen")
                        && access.getTargetOwner().isAssignableTo(Outcome.class)))
        .check(CODE);
  }

  @Test
  void noLayerUsesAnother() {
    com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices()
        .matching(INTERNAL + "layers.(*)..")
        .should()
        .notDependOnEachOther()
        .check(CODE);
  }

  /** Every call that opens a connection or asks DNS, with the only classes that may make it. */
  @Test
  void onlyTheFetcherConnects() {
    String opens =
        String.join(
            "|",
            "javax?\\.net\\.(ssl\\.SSL)?(Datagram|Multicast)?Socket\\.(<init>|connect)",
            "java\\.nio\\.channels\\.(Asynchronous)?(Socket|Datagram)Channel\\.(open|connect)",
            "java\\.nio\\.channels\\.spi\\.\\w+\\.open\\w*(Socket|Datagram)Channel",
            "javax\\.net\\.(ssl\\.SSL)?SocketFactory\\.createSocket",
            "java\\.net\\.URL\\.(openConnection|openStream|getContent)",
            "java\\.net\\.Inet[46]?Address\\.(get(All)?ByName|get(Canonical)?HostName|isReachable)",
            "java\\.net\\.http\\.HttpClient\\.\\w+",
            "javax\\.naming\\..*",
            "org\\.jsoup\\.(Jsoup\\.(connect|newSession)|(helper\\.Http)?Connection\\.\\w+)",
            "okhttp3\\.[\\w$]+\\.(newCall|newWebSocket)");
    java.util.regex.Pattern call =
        java.util.regex.Pattern.compile(
            "(" + opens + ")\\(.*|org\\.jsoup\\.Jsoup\\.parse\\(java\\.net\\.URL.*");
    assertThat(
            CODE.stream()
                .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                .filter(access -> call.matcher(access.getTarget().getFullName()).matches())
                .map(
                    access ->
                        access.getOriginOwner().getName().replace(INTERNAL, "").split("\\$", 2)[0]
                            + " "
                            + access.getTargetOwner().getSimpleName()
                            + "."
                            + access.getName()))
        .containsOnly(
            "fetch.Guard Socket.<init>",
            "fetch.Guard Socket.connect",
            "fetch.NetworkControl SocketFactory.createSocket",
            "fetch.ProxyRoute SocketFactory.createSocket",
            "fetch.Sockets OkHttpClient.newCall",
            "fetch.SystemResolver InetAddress.getAllByName",
            // These two send nothing: one parses a literal, and one asks whether Java has IPv6.
            "address.IpLiteral InetAddress.getByName",
            "fetch.SystemResolver DatagramChannel.open",
            // The uploader answers CloudFormation.
            "site.UploadHandler URL.openConnection");
    // The browser's proxy holds the fetcher's sockets.
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(List.of("fetch", "site", "browser")))
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.net\\.(Socket|.*URLConnection|http\\..*)|okhttp3\\.Call|org\\.jsoup\\.Connection")
        .check(CODE);
  }

  @Test
  void onlyTheCommandLineConsentsToRunningASitesCode() {
    noClasses()
        .that()
        .doNotHaveSimpleName("TryOptions")
        .should()
        .callConstructor(Consent.class, Map.class, String.class)
        .check(CODE);
    noClasses()
        .that()
        .doNotHaveSimpleName("CheckCommand")
        .and()
        .doNotHaveSimpleName("TryOptions")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(TryOptions.class)
        .check(CODE);
  }

  @Test
  void noHandlerUsesAnother() {
    for (String handler : HANDLERS) {
      noClasses()
          .that()
          .resideOutsideOfPackages(packages(List.of(handler, "local")))
          .should()
          .dependOnClassesThat()
          .resideInAPackage(INTERNAL + handler)
          .check(CODE);
    }
  }

  @Test
  void allButTheTwoApiPackagesIsInternalAndAllIsNullMarked() {
    classes()
        .should()
        .resideInAnyPackage("llmstxt.validator", "llmstxt.validator.report", INTERNAL + ".")
        .check(CODE);
    assertThat(CODE)
        .allMatch(type -> type.getPackage().isAnnotatedWith("org.jspecify.annotations.NullMarked"));
  }
}

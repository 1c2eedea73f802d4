package llmstxt.validator.internal.card;

/** What the build fills in from the pom. The card has its own, to stay free of other modules. */
final class Product {
  static final String VERSION = "${project.version}";

  private Product() {}
}

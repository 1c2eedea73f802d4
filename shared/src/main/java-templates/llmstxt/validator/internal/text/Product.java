package llmstxt.validator.internal.text;

/** What the build fills in from the pom. */
public final class Product {
  public static final String VERSION = "${project.version}";

  private Product() {}
}

package llmstxt.validator.internal.fetch;

import java.util.Optional;
import java.util.Set;
import okhttp3.HttpUrl;

/** How a static host finds the file for an address. The manual's page on CI has the sources. */
public enum StaticHost {
  /** What most hosts agree on. */
  GENERIC(true, false, true),
  GITHUB_PAGES(true, false, false),
  NETLIFY(true, true, true),
  CLOUDFLARE_PAGES(true, true, true),
  /** With "cleanUrls" in vercel.json, it finds x.html for both x and x/. */
  VERCEL(false, false, false),
  S3(false, false, false);

  /** Whether x may be x.html. */
  final boolean addsEnding;

  /** Whether x/ may be x.html. */
  final boolean dropsSlash;

  final boolean readsRedirectsFile;

  StaticHost(boolean addsEnding, boolean dropsSlash, boolean readsRedirectsFile) {
    this.addsEnding = addsEnding;
    this.dropsSlash = dropsSlash;
    this.readsRedirectsFile = readsRedirectsFile;
  }

  /** The host whose own domain the address is under. */
  static Optional<StaticHost> ofAddress(HttpUrl base) {
    return Optional.ofNullable(
        switch (base.host().replaceFirst(".*\\.([^.]+\\.[^.]+)$", "$1")) {
          case "github.io" -> GITHUB_PAGES;
          case "netlify.app" -> NETLIFY;
          case "pages.dev" -> CLOUDFLARE_PAGES;
          default -> null;
        });
  }

  /** The host that the folder's address or its files point to. */
  static StaticHost hintedBy(Set<String> files, HttpUrl base) {
    return ofAddress(base)
        .orElse(
            files.contains("_routes.json") || files.contains("_worker.js")
                ? CLOUDFLARE_PAGES
                : files.contains("vercel.json") ? VERCEL : GENERIC);
  }
}

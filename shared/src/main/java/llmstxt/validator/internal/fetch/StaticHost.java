package llmstxt.validator.internal.fetch;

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

  /** The host that the folder's files or its address point to. */
  static StaticHost hintedBy(Set<String> files, HttpUrl base) {
    if (base.host().endsWith(".github.io")) {
      return GITHUB_PAGES;
    } else if (base.host().endsWith(".netlify.app") || files.contains("netlify.toml")) {
      return NETLIFY;
    } else if (base.host().endsWith(".pages.dev")
        || files.contains("_routes.json")
        || files.contains("_worker.js")) {
      return CLOUDFLARE_PAGES;
    } else if (files.contains("vercel.json")) {
      return VERCEL;
    }
    // Beside a _redirects, a CNAME may be left over from an earlier host.
    return files.contains("CNAME") && !files.contains("_redirects") ? GITHUB_PAGES : GENERIC;
  }
}

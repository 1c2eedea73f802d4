package llmstxt.validator.internal.limits;

import java.time.Duration;

/** Every bound on what a validation reads, asks and reports. docs/limits.md explains them. */
public final class Limits {
  private static final int KB = 1024;
  private static final int MB = 1024 * KB;

  // Time
  public static final Duration VALIDATION_TIME = Duration.ofSeconds(25);
  public static final Duration HURRIED_TIME = Duration.ofSeconds(4);
  public static final Duration JUDGING_TIME = Duration.ofMillis(1500);
  public static final Duration OVERTIME = Duration.ofSeconds(2);
  public static final Duration CONNECT_TIME = Duration.ofSeconds(4);
  public static final Duration REQUEST_TIME = Duration.ofSeconds(8);
  public static final Duration FILE_TIME = Duration.ofSeconds(12);
  public static final Duration PAGE_HINT_TIME = Duration.ofSeconds(2);
  public static final Duration RETRY_WAIT = Duration.ofSeconds(2);
  public static final Duration SESSION_END_TIME = Duration.ofSeconds(1);
  public static final Duration BROWSER_TIME = Duration.ofSeconds(12);
  public static final Duration TOOL_RUN_TIME = Duration.ofSeconds(8);
  public static final Duration AGENT_RUN_TIME = Duration.ofSeconds(20);

  // Traffic. The two totals are for each 25 s of a validation's time.
  public static final int REQUESTS = 6000;
  public static final long BYTES = 512L * MB;
  public static final int REDIRECTS = 10;
  public static final int REQUESTS_AT_ONCE_PER_HOST = 16;
  public static final int REQUESTS_AT_ONCE = 64;
  public static final int CONNECTIONS = 192;
  public static final int LOOKUPS_AT_ONCE = 128;
  public static final int RETRIES = 3;
  public static final int REFUSALS_IN_A_ROW = 24;
  public static final int LINK_SAMPLE = 200;
  public static final int FILE_CANDIDATES = 12;
  public static final int NESTED_DEPTH = 8;
  public static final int NESTED_FILES = 10_000;
  public static final int NESTED_FILES_IN_A_SAMPLE = 100;
  public static final int TRIALS = 3;
  public static final int TRIALS_OF_ALL_LINKS = 12;

  public static final int SITEMAPS = 100;
  public static final int ENDPOINTS = 4;
  public static final int NESTED_CATALOGS = 4;
  public static final int OFFERS = 50;
  public static final int OFFERS_AT_ONCE = 5;
  public static final int MCP_SESSIONS = 64;
  public static final int TOOL_LIST_PAGES = 5;
  public static final int BROWSER_REQUESTS = 300;
  public static final int STARTER_PAGES = 100;

  // Sizes
  public static final int URL_LENGTH = 2048;
  public static final int FILE_BYTES = 10 * MB;
  public static final int DRAFT_BYTES = 4 * MB;
  public static final int CHEAP_DRAFT_BYTES = 100 * KB;
  public static final int NESTED_BYTES = 10 * MB;
  public static final int SITEMAP_BYTES = 10 * MB;
  public static final int ALL_SITEMAP_BYTES = 30 * MB;
  public static final int SITEMAP_PAGES = 100_000;
  public static final int PAGE_BYTES = 2 * MB;
  public static final int LINK_BYTES = 512 * KB;
  public static final int ROBOTS_BYTES = 500 * KB;
  public static final int CARD_BYTES = 256 * KB;
  public static final int INDEX_BYTES = 512 * KB;
  public static final int OFFER_BYTES = 2 * MB;
  public static final int UNPACKED_BYTES = 16 * MB;
  public static final int GLIMPSE_BYTES = 64 * KB;
  public static final int SCRIPT_BYTES = 2 * MB;
  public static final int SCRIPTS = 24;
  public static final int FRAMES = 4;
  public static final int TOOLS = 50;
  public static final int ANCHORS = 2000;
  public static final int LINKS_IN_A_PAGE = 2000;
  public static final int RECENT_PAGES_BYTES = 8 * MB;

  // Parsing
  public static final int MARKDOWN_NESTING = 24;
  public static final long MARKDOWN_PARTS = 1_500_000;
  public static final long MARKDOWN_WORK = 200_000_000;
  public static final long LINK_CHARACTERS = 24L * MB;
  public static final int PAGES_PARSED_AT_ONCE = 2;
  public static final Duration PAGE_PARSING_TIME = Duration.ofSeconds(2);

  // An attribute of a page counts as one part.
  public static final int PAGE_PARTS = 600_000;
  public static final int PARTS_PER_ELEMENT = 10;
  public static final long ROBOTS_WORK = 100_000_000;

  // Memory, in bytes of heap. See MemoryBudget.
  public static final int HEAP_PER_CHECK = 24 * MB;
  public static final int HEAP_PER_BYTE = 128;
  public static final int SMALL_BYTES = 256 * KB;

  // The report
  public static final int OCCURRENCES = 200_000;
  public static final int PLACES = 50;
  public static final int PLACES_IN_FULL_DETAIL = 500;
  public static final int FAULTS_INSIDE_PAGES = 20_000;
  public static final int FIX_ROUNDS = 24;
  public static final int NESTED_PLACES = 3;
  public static final int OUTLINE_LINKS = 10_000;
  public static final int DESCRIPTION_LENGTH = 200;
  public static final int SAMPLE_LENGTH = 80;
  public static final int QUOTE_LENGTH = 160;
  public static final int TEXT_LENGTH = 300;
  public static final int FIXED_BYTES = 4 * MB;
  public static final int COMPACT_REPORT_BYTES = 44_000;

  // The store
  public static final Duration REPORT_LIFE = Duration.ofHours(1);
  public static final Duration DOUBTFUL_REPORT_LIFE = Duration.ofMinutes(1);
  public static final Duration SNAPSHOT_LIFE = Duration.ofHours(1);
  public static final Duration KEPT_REPORT_LIFE = Duration.ofDays(90);
  public static final Duration TASK_LIFE = Duration.ofDays(1);
  public static final long MEMORY_STORE_BYTES = 32L * MB;

  private Limits() {}
}

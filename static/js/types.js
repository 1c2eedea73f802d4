// The parts of the API's answers that the pages read (/report.schema.json has all), and a draft.

/** @typedef {"present" | "declared" | "broken" | "absent" | "unknown"} Status */
/** @typedef {"ok" | "broken" | "unverified" | "unchecked"} Verdict */
/** @typedef {(typeof import("./layers.js").LAYERS)[number]["id"]} LayerId */
/** @typedef {{asked: string, answer: string}} Step */
/** @typedef {Record<Verdict | "total", number>} LinkCounts */
/** @typedef {keyof typeof import("./labels.js").PAGE_STATES} PageState */
/** @typedef {{path: string, states: Record<PageState, number>, examples: {url: string, state: PageState}[]}} SitePart */

/**
 * @typedef {object} Place
 * @property {string} [file] the page or nested index that the line is in, if not the main file
 * @property {number} [line]
 * @property {number} [column]
 * @property {number} [endColumn]
 * @property {string} [message]
 * @property {string} [source]
 * @property {number} [sourceColumn]
 * @property {string} [suggestion]
 * @property {string} [url]
 * @property {string} [fingerprint]
 */

/**
 * @typedef {object} Finding
 * @property {string} rule
 * @property {LayerId} layer
 * @property {"error" | "warning" | "info"} severity
 * @property {"spec" | "advice"} basis
 * @property {string} title
 * @property {string} message
 * @property {string} why
 * @property {string} remedy
 * @property {string} [url]
 * @property {number} count
 * @property {string} headline
 * @property {number} points
 * @property {string} [file]
 * @property {number} [line]
 * @property {number} [column]
 * @property {string} [fingerprint]
 * @property {Place[]} places
 */

/**
 * @typedef {object} Link
 * @property {string} name
 * @property {string} url
 * @property {number} line
 * @property {Verdict} verdict
 * @property {string} [explanation]
 * @property {string} [kind]
 * @property {number} [tokens]
 */

/** @typedef {{name: string, links: Link[]}} Section */
/** @typedef {{sections: Section[], omitted?: number}} Outline */
/** @typedef {{url: string, title?: string, score: number, links: LinkCounts, findings: Finding[], nested: Index[], outline?: Outline}} Index */
/** @typedef {{kind: string, line: number, column: number, endColumn: number, text: string, from: string, how: string, points: number}} Change */

/**
 * @typedef {object} Layer
 * @property {Status} status
 * @property {string} summary
 * @property {string} [remedy]
 * @property {Step[]} evidence
 * @property {string} [url]
 * @property {{name: string}[]} [tools]
 * @property {{summary: string}[]} [clients]
 * @property {string[]} [skills]
 * @property {{tools?: string[]}[]} [offers]
 */

/** @typedef {{name: string, asOf: string, limit?: string, cutAtLine?: number}} Tool */
/** @typedef {Tool & {linksPastCut?: number}} FileReader */
/** @typedef {Tool & {cutAt?: number, stopsAtRedirect: boolean}} PageReader */

/**
 * @typedef {object} FileFacts
 * @property {string} [url]
 * @property {string} [title]
 * @property {LinkCounts} [links]
 * @property {{parts: SitePart[]}} [coverage]
 * @property {{read: number, compared: number, withoutOtherForm: number, links: number, linksChecked: number}} [pages]
 * @property {FileReader[]} [readers]
 * @property {Index[]} [nested]
 * @property {number} [nestedLeft]
 * @property {Outline} [outline]
 */

/**
 * @typedef {object} Overall
 * @property {string} [url]
 * @property {number | null} score
 * @property {string} verdict
 * @property {{result: "passes" | "fails" | "undecided"}} decision
 * @property {string[]} figures
 * @property {number} [first] the index of the finding to mend first
 * @property {{points: number, part: string}[]} deductions
 * @property {{chosen: number, total: number}} [sample]
 * @property {string} [next]
 * @property {string} [self]
 * @property {"sample" | "all" | "none"} [linkMode]
 * @property {Changes} [changes]
 * @property {string} [incomplete]
 * @property {{layer: LayerId, message: string}[]} [unanswered]
 * @property {Layer & FileFacts} llmsTxt
 * @property {Finding[]} findings
 * @property {string} [fixed]
 * @property {{score?: number, rules: string[], omitted?: string}} [fix]
 * @property {{score?: number, changes: Change[], offers: Change[], pagesRead: number, left: {line: number, message: string}[], note?: string}} [improvement]
 * @property {string} [improved]
 * @property {{text: string, encoding: string}} [source]
 * @property {string} checkedAt
 * @property {boolean} cached
 */

/** @typedef {Overall & Partial<Record<LayerId, Layer>>} Report */

/** @typedef {{url: string, text?: string, message: string}} Starter */

/**
 * @typedef {object} PageView
 * @property {string} url
 * @property {Exclude<Verdict, "unchecked">} verdict
 * @property {string} message
 * @property {string} [text]
 * @property {number} [length]
 * @property {boolean} [readToEnd]
 * @property {PageReader[]} [readers]
 * @property {{message: string, pieces: {kind: "passage" | "code-block" | "table" | "tab", count: number, start?: string}[]}} [loss]
 */

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} text with LF and no byte-order mark; empty while `bytes` wait for their encoding
 * @property {string} url where it will be served
 * @property {boolean} isEdited whether it holds work that exists nowhere else
 * @property {boolean} [hasCrlf] whether its file's lines end with CRLF
 * @property {boolean} [hasBom] whether its file starts with UTF-8's byte-order mark
 * @property {string} [bytes] a file that is not UTF-8, one character a byte, until it is edited
 * @property {Record<string, string>} [live] the query of the report that it came from, until it is edited
 * @property {Record<string, string>} [dead] the addresses that were dead at the last check of links, and why
 * @property {number} savedAt
 */

export {};

/** @typedef {{title: string, url?: string, file?: string, line?: number}} Fault */

/**
 * @typedef {object} Changes
 * @property {string} since
 * @property {string} summary
 * @property {{from: number | null, to: number | null}} score
 * @property {{layer: LayerId, from: Status, to: Status}[]} layers
 * @property {Fault[]} new
 * @property {Fault[]} mended
 * @property {Fault[]} notSeen
 * @property {Fault[]} firstSeen
 */

/** @typedef {{page: string, badge: string, feed: string, history: string}} WatchAddresses */
/** @typedef {{date: string, state: "checking" | "scored" | "undecided" | "paused", score?: number, layers: Partial<Record<LayerId, Status>>, report?: string, note?: string}} Day */
/** @typedef {{time: string, title: string, lines: string[], report?: string, since?: string}} FeedEntry */
/** @typedef {WatchAddresses & {url: string, score: number | null, days: Day[], entries: FeedEntry[]}} WatchHistory */

// Generated from Labels.java.
export const STATUSES = {
  present: { label: "Present", tone: "good" },
  declared: { label: "Declared, not confirmed", tone: "note" },
  broken: { label: "Broken", tone: "bad" },
  absent: { label: "Absent", tone: "plain" },
  unknown: { label: "Could not be checked", tone: "warn" },
};
export const SEVERITIES = {
  error: { label: "Error", tone: "bad" },
  warning: { label: "Warning", tone: "warn" },
  info: { label: "Tip", tone: "note" },
};
export const SCORE_PARTS = {
  file: { label: "File", tone: "plain" },
  links: { label: "Links", tone: "plain" },
  reach: { label: "Reach", tone: "plain" },
  pages: { label: "Pages", tone: "plain" },
};
export const PAGE_STATES = {
  dead: { label: "dead", tone: "bad" },
  damaged: { label: "damaged", tone: "warn" },
  "out-of-reach": { label: "out of reach", tone: "plain" },
  unchecked: { label: "not checked", tone: "plain" },
  linked: { label: "linked onward", tone: "note" },
  whole: { label: "whole", tone: "good" },
};

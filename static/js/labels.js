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

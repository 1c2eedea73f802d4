- id: llms-txt
  name: Check llms.txt
  description: Checks the structure of each changed llms.txt, with no traffic. Its first run needs a JDK and Maven.
  language: script
  entry: .ci/llms-txt-validator check --links none
  files: (^|/)llms\.txt$
  require_serial: true

name: llms.txt Validator
description: Checks a built site's llms.txt and its links before the site is deployed.
branding: { icon: check-circle, color: green }

inputs:
  folder:
    description: The built site.
    required: true
  url:
    description: Where that folder will be served. It may stand in llms-txt-validator.toml instead.
  min-score:
    description: Fail under this score.
  min-coverage:
    description: Fail if the file reaches less than this percentage of the pages.
  baseline:
    description: A file of known faults, which do not fail the job.
  offline:
    description: With true, links to other hosts stay unchecked.
  sarif:
    description: Also write the findings to this file, for code scanning.

runs:
  using: composite
  steps:
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/.ci/action"'
      env:
        INPUT_FOLDER: ${{ inputs.folder }}
        INPUT_URL: ${{ inputs.url }}
        INPUT_MIN_SCORE: ${{ inputs.min-score }}
        INPUT_MIN_COVERAGE: ${{ inputs.min-coverage }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_OFFLINE: ${{ inputs.offline }}
        INPUT_SARIF: ${{ inputs.sarif }}

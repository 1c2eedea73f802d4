name: llms.txt Validator
description: Checks a built site's llms.txt and its links before the site is deployed.
branding: { icon: check-circle, color: green }

inputs:
  folder:
    description: The built site.
    required: true
  url:
    description: Where that folder will be served. It may stand in llms-txt-validator.toml instead.
  host:
    description: Its host, if the folder gives no hint. One of github-pages, netlify, cloudflare-pages, vercel and s3.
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
    - id: program
      shell: bash
      run: |
        folder=$("$GITHUB_ACTION_PATH/.ci/llms-txt-validator" --cache-folder)
        echo "key=${folder##*/}" >>"$GITHUB_OUTPUT"
        echo "folder=$(cygpath -w "$folder" 2>/dev/null || echo "$folder")" >>"$GITHUB_OUTPUT"
        echo "repository=$ACTION_REPOSITORY" >>"$GITHUB_OUTPUT"
        echo "ref=$ACTION_REF" >>"$GITHUB_OUTPUT"
      # After a step that uses another action, these may name that one.
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}
    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.program.outputs.folder }}
        key: llms-txt-validator-${{ steps.program.outputs.key }}
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/.ci/action"'
      env:
        ACTION_REPOSITORY: ${{ steps.program.outputs.repository }}
        ACTION_REF: ${{ steps.program.outputs.ref }}
        INPUT_HOST: ${{ inputs.host }}
        INPUT_FOLDER: ${{ inputs.folder }}
        INPUT_URL: ${{ inputs.url }}
        INPUT_MIN_SCORE: ${{ inputs.min-score }}
        INPUT_MIN_COVERAGE: ${{ inputs.min-coverage }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_OFFLINE: ${{ inputs.offline }}
        INPUT_SARIF: ${{ inputs.sarif }}
    # Saved here, since a cache is otherwise kept only by a job that passes.
    - if: ${{ !cancelled() && steps.cache.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.program.outputs.folder }}
        key: llms-txt-validator-${{ steps.program.outputs.key }}

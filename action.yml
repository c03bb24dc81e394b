name: Shamble
description: Check Shamble missions, decks and packs, and mark their problems on the pull request.
branding: { icon: map, color: green }

inputs:
  paths:
    description: Files and folders to check, one a line.
    default: .
  strict:
    description: Fail on warnings too.
    default: "false"
  shard:
    description: Check only part I of N, written I/N.
    default: 1/1
  sarif:
    description: Write the problems to this SARIF file, in place of annotations.
    default: ""
  site:
    description: The address of a Shamble site, for the links in messages.
    default: ""

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 24
    - name: Build the command
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/prepare.mjs"
    - name: Validate
      shell: bash
      # Inputs arrive as variables, so that none is ever read as shell code.
      env:
        PATHS: ${{ inputs.paths }}
        STRICT: ${{ inputs.strict }}
        SHARD: ${{ inputs.shard }}
        SARIF: ${{ inputs.sarif }}
        SHAMBLE_SITE: ${{ inputs.site }}
      run: |
        args=(--shard "$SHARD")
        if [ "$STRICT" = true ]; then args+=(--strict); fi
        if [ -n "$SARIF" ]; then
          args+=(--format sarif)
          exec > "$SARIF"
        else
          args+=(--format github)
        fi
        args+=(--)
        while IFS= read -r path; do
          if [ -n "$path" ]; then args+=("$path"); fi
        done <<< "$PATHS"
        node "$GITHUB_ACTION_PATH/packages/cli/dist/cli.mjs" validate "${args[@]}"

# shardgate for GitLab CI. Include this file and set GITLAB_TOKEN: see docs/getting-started.md.

variables:
  # Anything that `npm install` takes: a version, a Git URL, or the address or absolute path of a tarball.
  SHARDGATE_SOURCE: shardgate@0.1.0
  SHARDGATE_IMAGE: node:24-alpine
  # The folder that holds data/ and resources/.
  SHARDGATE_REPO: .
  # More flags for `shardgate ci`, such as --check read-only.
  SHARDGATE_FLAGS: ""

.shardgate:
  image: $SHARDGATE_IMAGE
  script:
    - command -v git >/dev/null || apk add --no-cache git
    # Installed outside the checkout, so that a merge request's own .npmrc has no say.
    - tool=$(mktemp -d)
    - (cd "$tool" && npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel error "$SHARDGATE_SOURCE")
    # A merge request could commit plans of its own where the cache and the parts' results are restored.
    - git ls-files -z .shardgate | xargs -0 rm -f
    - set -- ci --repo "$SHARDGATE_REPO" --cache-dir .shardgate/cache --output-dir .shardgate/report
    - exec "$tool/node_modules/.bin/shardgate" "$@" ${SHARDGATE_STAGE:+--stage "$SHARDGATE_STAGE"} $SHARDGATE_JOB_FLAGS $SHARDGATE_FLAGS
  artifacts:
    when: always
    paths: [.shardgate/report]
    reports:
      codequality: .shardgate/report/code-quality.json

shardgate-plan:
  extends: .shardgate
  stage: test
  interruptible: true
  cache:
    key: shardgate-$CI_MERGE_REQUEST_IID
    paths: [.shardgate/cache]
    when: always
  rules:
    - if: $SHARDGATE_PARTS
      when: never
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"

shardgate-apply:
  extends: .shardgate
  stage: deploy
  interruptible: false
  rules:
    - if: $SHARDGATE_PARTS
      when: never
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE != "schedule"

shardgate-drift:
  extends: .shardgate
  stage: test
  rules:
    - if: $SHARDGATE_PARTS
      when: never
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE == "schedule"

# For a manual stage: extend this, and set SHARDGATE_STAGE to the stage's name.
.shardgate-stage:
  extends: .shardgate
  stage: .post
  interruptible: false
  environment: $SHARDGATE_STAGE
  rules:
    - if: $SHARDGATE_PARENT_SOURCE || $CI_PIPELINE_SOURCE == "schedule"
      when: never
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      when: manual
      allow_failure: true

# The rest is for fan-out, which SHARDGATE_PARTS turns on in place of the three jobs above: see docs/performance.md.
.shardgate-fan-out:
  rules:
    - if: $SHARDGATE_PARENT_SOURCE || $SHARDGATE_PARTS == null
      when: never
    - if: $CI_PIPELINE_SOURCE == "merge_request_event" || $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

shardgate-split:
  extends: [.shardgate, .shardgate-fan-out]
  stage: test
  variables:
    SHARDGATE_JOB_FLAGS: --parts $SHARDGATE_PARTS

.shardgate-trigger:
  extends: .shardgate-fan-out
  stage: deploy
  needs: [shardgate-split]
  # What a child pipeline inherits outranks the project's own variables, so the defaults above stay behind.
  inherit:
    variables: [SHARDGATE_PARTS, SHARDGATE_PARENT_SOURCE]

.shardgate-part:
  extends: .shardgate
  stage: test
  variables:
    SHARDGATE_JOB_FLAGS: --part $SHARDGATE_PART
  rules:
    - when: on_success

.shardgate-gather:
  extends: .shardgate
  stage: deploy
  variables:
    SHARDGATE_JOB_FLAGS: --gather .shardgate/report
  rules:
    - when: always

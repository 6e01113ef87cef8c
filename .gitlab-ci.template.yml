# shardgate for GitLab CI. Include this file and set GITLAB_TOKEN: see docs/getting-started.md.

variables:
  # Anything that `npm install` takes: a version, a Git URL, or the address or absolute path of a tarball.
  SHARDGATE_SOURCE: shardgate@0.1.0
  SHARDGATE_IMAGE: node:24
  # The folder that holds data/ and resources/.
  SHARDGATE_REPO: .
  # More flags for `shardgate ci`, such as --check read-only.
  SHARDGATE_FLAGS: ""

.shardgate:
  image: $SHARDGATE_IMAGE
  script:
    # Installed outside the checkout, so that a merge request's own .npmrc has no say.
    - tool=$(mktemp -d)
    - (cd "$tool" && npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel error "$SHARDGATE_SOURCE")
    # A merge request could commit plans of its own where the cache is restored.
    - git ls-files -z .shardgate | xargs -0 rm -f
    - exec "$tool/node_modules/.bin/shardgate" ci --repo "$SHARDGATE_REPO" --cache-dir .shardgate/cache $SHARDGATE_FLAGS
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
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"

shardgate-apply:
  extends: .shardgate
  stage: deploy
  interruptible: false
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE != "schedule"

shardgate-drift:
  extends: .shardgate
  stage: test
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE == "schedule"

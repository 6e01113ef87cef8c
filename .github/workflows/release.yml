name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  # This also fails unless dist/ is what the source builds to.
  ci:
    uses: ./.github/workflows/ci.yml

  package:
    needs: ci
    runs-on: ubuntu-latest
    permissions:
      contents: write # the release
      id-token: write # provenance
      attestations: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: node scripts/release-notes.mjs "$GITHUB_REF_NAME" > "$RUNNER_TEMP/notes.md"
      - run: npm pack
      - uses: actions/attest-build-provenance@v3
        with:
          subject-path: shardgate-*.tgz
      - run: gh release create "$GITHUB_REF_NAME" shardgate-*.tgz --verify-tag --notes-file "$RUNNER_TEMP/notes.md"
        env:
          GH_TOKEN: ${{ github.token }}

  image:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
      id-token: write # provenance
      attestations: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: image
        run: |
          name="ghcr.io/${GITHUB_REPOSITORY,,}"
          image="$name:${GITHUB_REF_NAME#v}"
          docker build --tag "$image" .
          test "v$(docker run --rm "$image" shardgate --version)" = "$GITHUB_REF_NAME"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$GH_TOKEN"
          docker push "$image"
          digest=$(docker inspect --format '{{index .RepoDigests 0}}' "$image")
          printf 'name=%s\ndigest=%s\n' "$name" "${digest#*@}" >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/attest-build-provenance@v3
        with:
          subject-name: ${{ steps.image.outputs.name }}
          subject-digest: ${{ steps.image.outputs.digest }}
          push-to-registry: true

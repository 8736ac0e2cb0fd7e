# A tag such as v1.2.0 publishes the archives and the image. One with a hyphen, such as v1.2.0-rc1, is a pre-release.
name: release

on:
  push:
    tags: ["v[0-9]*"]

permissions: {}

env:
  PRERELEASE: ${{ contains(github.ref_name, '-') }}

jobs:
  check:
    permissions:
      contents: read
    uses: ./.github/workflows/check.yml

  image:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
        env:
          TOKEN: ${{ github.token }}
      - run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          tags=(--tag "$image:$GITHUB_REF_NAME")
          [ "$PRERELEASE" = true ] || tags+=(--tag "$image:latest")
          docker buildx create --use
          docker buildx build --push --platform linux/amd64,linux/arm64 "${tags[@]}" -f deploy/Dockerfile \
            --build-arg "VERSION=$GITHUB_REF_NAME" \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .

  archives:
    needs: image # so that a release is announced only when all of it exists
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache: false # a release is built from source alone
      - run: make dist VERSION="$GITHUB_REF_NAME"
      - run: >-
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --prerelease="$PRERELEASE"
          --notes "Read CHANGELOG.md, which is in each archive, before you upgrade."
        env:
          GH_TOKEN: ${{ github.token }}

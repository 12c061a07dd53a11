#!/bin/sh
# Runs the Maven version pinned in .mvn/maven-version, which is fetched once and kept under ~/.m2.
# It comes through any mvn on the PATH, so the user's own mirror is honoured; else from MVNW_REPOURL.
set -eu

version=$(tr -d '[:space:]' < "$(dirname "$0")/.mvn/maven-version")
store="${MAVEN_USER_HOME:-$HOME/.m2}/wrapper"
maven="$store/apache-maven-$version"

fetch_into() {
    if command -v mvn > /dev/null; then
        (cd "$1" && mvn -B -q dependency:unpack \
            "-Dartifact=org.apache.maven:apache-maven:$version:tar.gz:bin" -DoutputDirectory=. >&2)
    elif [ -n "${MVNW_REPOURL:-}" ]; then
        curl -fsSL -o "$1/maven.tar.gz" \
            "${MVNW_REPOURL%/}/org/apache/maven/apache-maven/$version/apache-maven-$version-bin.tar.gz"
        tar -xzf "$1/maven.tar.gz" -C "$1"
    else
        echo "mvnw: install any Maven (apt-get install maven, brew install maven)," \
            "or set MVNW_REPOURL to a Maven repository." >&2
        exit 1
    fi
}

if [ ! -x "$maven/bin/mvn" ]; then
    echo "mvnw: fetching Maven $version, once" >&2
    mkdir -p "$store"
    scratch=$(mktemp -d "$store/fetch.XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
    fetch_into "$scratch"
    chmod +x "$scratch/apache-maven-$version/bin/mvn"
    [ -d "$maven" ] || mv "$scratch/apache-maven-$version" "$maven"
    rm -rf "$scratch"
fi

exec "$maven/bin/mvn" "$@"

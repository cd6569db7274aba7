#!/bin/sh
# Runs the tests of this folder in a network namespace of their own, which has no way out.
set -e
[ "$(id -u)" = 0 ] || { echo 'This needs root, to make network namespaces.' >&2; exit 1; }
for program in unshare ip nft turnserver openssl firefox-esr; do
  command -v $program >/dev/null || {
    echo "This needs $program. On Debian: apt-get install iproute2 nftables coturn openssl firefox-esr" >&2
    exit 1
  }
done
mkdir -p /run/netns
OWN_NAMESPACE=1 exec unshare --net --mount sh -c 'mount -t tmpfs none /run/netns && exec npx playwright test -c tests/networks "$@"' - "$@"

#!/usr/bin/env bash
# Makes stand-ins for the Dockerfile's two base images, for a machine that can reach no registry of images.
# They are Debian with conda-forge's Node. Usage: stand-in-base.sh FULL_IMAGE SLIM_IMAGE, such as node:22-bookworm.
set -euo pipefail
full=$1 slim=$2
IFS=':-' read -r _ node_version debian_release <<<"$full"

container=$(buildah from scratch)
trap 'buildah rm "$container"' EXIT
root=$(buildah mount "$container")

debootstrap --variant=minbase "$debian_release" "$root" http://deb.debian.org/debian
micromamba create --yes --quiet --always-copy --prefix "$root/opt/node" --relocate-prefix /opt/node \
  --override-channels --channel conda-forge "nodejs=$node_version"
ln -s /opt/node/bin/{node,npm} "$root/usr/local/bin/"
buildah run "$container" -- sh -c 'useradd --uid 1000 --create-home node && apt-get clean'
buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$container"
buildah commit "$container" "docker.io/library/$slim"

buildah run "$container" -- sh -c 'apt-get update && apt-get install -y --no-install-recommends g++ make python3'
# node-gyp would download Node's headers. conda-forge has them, and keeps libuv's in a folder of their own.
buildah config --env npm_config_nodedir=/opt/node --env CPLUS_INCLUDE_PATH=/opt/node/include "$container"
# npm in the image must trust what npm on this machine does.
if [[ -n ${NODE_EXTRA_CA_CERTS:-} ]]; then
  buildah copy "$container" "$NODE_EXTRA_CA_CERTS" /etc/extra-ca.pem
  buildah config --env NODE_EXTRA_CA_CERTS=/etc/extra-ca.pem "$container"
fi
buildah commit "$container" "docker.io/library/$full"

/** A release's manifest says where Foundry finds the latest one, and where it finds this version's zip. */
export function manifestFor(manifest, { RELEASE_TAG: tag, RELEASE_REPOSITORY: url }) {
  if (!tag) return manifest;
  if (tag !== `v${manifest.version}`) throw new Error(`The tag ${tag} does not match the version ${manifest.version}.`);
  if (!url) throw new Error("RELEASE_TAG needs RELEASE_REPOSITORY, the repository's address.");
  return {
    ...manifest,
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/${tag}/battleline.zip`,
  };
}

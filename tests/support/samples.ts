/** The size of a sample, or of what must be found in one: small for `npm test`, and large for `npm run soak`. */
export const sized = (quick, soak) => (process.env.MODE === "soak" ? soak : quick);

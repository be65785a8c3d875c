// Vite builds a worker that is imported in this way as a file of its own, and gives its URL.
declare module "*?worker&url" {
  const url: string;
  export default url;
}

// The bundler inlines the module as base64, since a page opened from a file cannot fetch.
declare module "page.wasm" {
  const base64: string;
  export default base64;
}

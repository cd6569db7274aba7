/** Fetches every file of this version's code, as the build lists them in the page. The page then keeps them. */
export function loadAllCode(): void {
  const files = document.querySelector<HTMLMetaElement>('meta[name="code"]')?.content.split(' ') ?? [];
  Promise.allSettled(files.map((file) => import(/* @vite-ignore */ new URL(file, document.baseURI).href)));
}

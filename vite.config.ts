import { defineConfig } from "vite";

// Foundry revives rolls, and remembers sheets, by class name.
const KEEP_NAMES = { class: true, function: false };

export default defineConfig({
  base: "./",
  publicDir: false,
  css: {
    postcss: {
      plugins: [
        {
          // Vite prefixes a URL in a Sass partial with the partial's folder, which is wrong for these two.
          postcssPlugin: "unprefix-urls",
          Once(root) {
            root.replaceValues(/(?<=url\(["']?)[\w./-]*\/(?=glyphs\/|@fontsource\/)/g, "");
          },
        },
      ],
    },
  },
  build: {
    target: "chrome123",
    // An older target would rewrite light-dark(), which then stops following Foundry's theme.
    cssTarget: "chrome123",
    reportCompressedSize: false,
    // The output's own `minify` does it, and keeps the names.
    minify: false,
    cssMinify: true,
    lib: {
      entry: "src/main.ts",
      formats: ["es"],
      fileName: () => "dark-fantasy-sorcery.js",
      cssFileName: "dark-fantasy-sorcery",
    },
    rolldownOptions: {
      checks: { pluginTimings: false },
      // Glyphs are drawn after bundling, from the URLs left in the CSS.
      external: [/^glyphs\//],

      output: {
        minify: { compress: { keepNames: KEEP_NAMES }, mangle: { keepNames: KEEP_NAMES }, codegen: true },
        // A caching proxy can go on serving an old entry after an update, and the chunks that it names would be gone.
        codeSplitting: false,
        assetFileNames: ({ names }) =>
          (names.some((name) => name.endsWith(".woff2")) ? "fonts/" : "") + "[name][extname]",
      },
    },
  },
});

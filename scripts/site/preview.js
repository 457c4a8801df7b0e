// The tags from which chat apps and social sites make a link's preview.
import { escapeHtml } from "./languages.js";

const PICTURE = { name: "preview.png", width: 1200, height: 630 };

/** `address` is where the site will be published. Without it the picture's is relative, which not every app follows. */
export function previewTags(description, address) {
  if (address && !(/^https?:\/\//.test(address) && URL.canParse(address))) {
    throw new Error(`LUNCH_RUSH_URL is "${address}". It must be an address such as https://example.org/lunch-rush/`);
  }
  const folder = address?.replace(/\/*(index\.html)?([?#].*)?$/, "/");
  // There is no og:url, because some apps would put it in the place of a link to a lesson.
  const tags = {
    "og:type": "website",
    "og:title": "Lunch Rush",
    "og:description": description,
    "og:image": address ? new URL(PICTURE.name, folder).href : PICTURE.name,
    "og:image:width": PICTURE.width,
    "og:image:height": PICTURE.height,
  };
  const tag = ([name, value]) => `<meta property="${name}" content="${escapeHtml(String(value))}">`;
  return [...Object.entries(tags).map(tag), '<meta name="twitter:card" content="summary_large_image">'].join("\n");
}

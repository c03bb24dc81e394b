import { download } from '@shamble/browser';
import {
  fetchBytes,
  fetchFonts,
  type Paper,
  pageOfSvg,
  pdfOf,
  pictureHref,
} from '@shamble/render/print';

interface About {
  id: string;
  title: string;
  authors?: string[];
  language: string;
  /** The addresses of the author's fonts. */
  fonts: string[];
}

/** Saves a mission's pages as a PDF, and returns what did not come out as written. */
export async function downloadPdf(
  svgs: readonly SVGSVGElement[],
  { id, ...about }: About,
  paper: Paper,
): Promise<string[]> {
  const embed = async (image: Element): Promise<void> =>
    image.setAttribute('href', pictureHref(await fetchBytes(image.getAttribute('href') ?? '')));
  const [ours, fonts] = await Promise.all([
    fetchFonts(),
    Promise.all(about.fonts.map(fetchBytes)),
    ...svgs.flatMap((svg) => [...svg.querySelectorAll('image')].map(embed)),
  ]);
  const pages = svgs.map((svg) => pageOfSvg(svg, paper));
  const { bytes, warnings } = await pdfOf({ ...about, pages, fonts, warnings: [] }, ours);
  download(`${id}.pdf`, bytes);
  return warnings;
}

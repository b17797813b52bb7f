// Files that a decoder takes for pictures, and the dropping of them onto the real window.
import type { Page } from 'playwright-core';

/** A ruled sheet of figures, whose top left corner is red. */
export async function scanOf(page: Page, { width = 1200, height = 1600, type = 'jpeg' } = {}) {
  const address = await page.evaluate(
    ([width, height, type]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const pen = canvas.getContext('2d')!;
      pen.fillStyle = '#f3ecd8';
      pen.fillRect(0, 0, width, height);
      pen.fillStyle = '#d00';
      pen.fillRect(0, 0, width / 10, height / 10);
      pen.fillStyle = '#237';
      pen.font = `italic ${height / 16}px serif`;
      ['Noi Loro', '7 4', '3 8', '6 5', '9 2'].forEach((row, index) => {
        const down = (height * (index + 2)) / 9;
        row
          .split(' ')
          .forEach((text, side) => pen.fillText(text, width * (0.2 + 0.4 * side), down));
        pen.fillRect(width / 10, down + height / 50, width * 0.8, height / 500);
      });
      return canvas.toDataURL(`image/${type}`);
    },
    [width, height, type],
  );
  return Buffer.from(address.split(',')[1]!, 'base64');
}

/** A page for each text, set in a font that the file does not hold, or for each scanned JPEG. */
export function pdfOf(pages: (string | Buffer)[]) {
  const stream = (entries, bytes) =>
    `<< ${entries} /Length ${bytes.length} >>\nstream\n${bytes.toString('latin1')}\nendstream`;
  const image = '/Subtype /Image /Width 1200 /Height 1600 /ColorSpace /DeviceRGB';
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${3 + 3 * at} 0 R`).join(' ')}] >>`,
    ...pages.flatMap((page, at) => {
      const [kind, drawing, resource] =
        typeof page === 'string'
          ? [
              'Font',
              `BT /R 200 Tf 10 680 Td (${page}) Tj ET`,
              '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica-Bold >>',
            ]
          : [
              'XObject',
              '595 0 0 842 0 0 cm /R Do',
              stream(`${image} /BitsPerComponent 8 /Filter /DCTDecode`, page),
            ];
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents ${4 + 3 * at} 0 R
            /Resources << /${kind} << /R ${5 + 3 * at} 0 R >> >> >>`,
        stream('', drawing),
        resource,
      ];
    }),
  ];
  let text = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(text.length).padStart(10, '0')} 00000 n \n`;
    text += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${text.length}`;
  return Buffer.from(`${text}${table}${trailer}\n%%EOF\n`, 'latin1');
}

/** By name. A number stands for a file of so many bytes. */
export async function drop(page: Page, files: Record<string, Uint8Array | number>) {
  const sent = Object.entries(files).map(([name, bytes]) => [
    name,
    typeof bytes === 'number' ? bytes : Buffer.from(bytes).toString('base64'),
  ]);
  await page.evaluate((sent) => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of sent) {
      const bytes = typeof data === 'number' ? new Uint8Array(data) : Uint8Array.fromBase64(data);
      dataTransfer.items.add(new File([bytes], name));
    }
    const event = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector('main')!.dispatchEvent(event);
  }, sent);
}

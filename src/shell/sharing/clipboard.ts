import { openCopyDialog, showCopiedToast } from './copy-dialog.tsx';

/**
 * Must be called synchronously from a press, because WebKit denies a clipboard write after an `await`. Text that is
 * not ready by then is passed as a promise. Without clipboard access, such as on plain HTTP, a dialog shows the text.
 */
export async function copyToClipboard(text: string | Promise<string>): Promise<void> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
    showCopiedToast();
  } catch {
    openCopyDialog(await text);
  }
}

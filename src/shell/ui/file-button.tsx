import type { ComponentChildren, VNode } from 'preact';

export function FileButton({ children, onFile }: { children: ComponentChildren; onFile(file: File): void }): VNode {
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // Cleared, so that choosing the same file again is noticed.
    input.value = '';
    if (file) onFile(file);
  }
  return (
    <label class="button file-button">
      {children}
      <input type="file" onChange={onChange} />
    </label>
  );
}

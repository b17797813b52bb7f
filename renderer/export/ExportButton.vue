<!-- Any table as a file; a tournament or a season also as a page, or as text for a chat. -->
<script setup lang="ts">
import { FileDown, FileSpreadsheet, FileText, Globe, MessageSquare } from '@lucide/vue';
import { computed } from 'vue';
import type { ExportedEvent } from '#api/exports';
import type { FileFormat, DataTable } from '#engine/exchange/vocabulary';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';
import type { MenuAction } from '@/ui/vocabulary';

const { subject } = defineProps<{
  /** A table is asked for only when it is saved. */
  subject: ExportedEvent | (() => DataTable | Promise<DataTable>);
}>();

const ICONS = { xlsx: FileSpreadsheet, csv: FileText, html: Globe };

const actions = computed((): MenuAction[] => {
  const saving = (format: FileFormat): MenuAction => ({
    label: t(`exchange.export.${format}`),
    icon: ICONS[format],
    run: () => save(format),
  });
  const files = [saving('xlsx'), saving('csv')];
  if (typeof subject === 'function') return files;
  const copying = {
    label: t('exchange.export.text'),
    icon: MessageSquare,
    run: () => copy(subject),
  };
  return [...files, saving('html'), copying];
});

async function save(format: FileFormat): Promise<void> {
  const what =
    typeof subject === 'function' ? { kind: 'table' as const, table: await subject() } : subject;
  const saved = await send('exchange.save', { subject: what, format, localCsv: true });
  if (saved.ok && saved.value) notify(t('exchange.export.saved', { name: saved.value }));
}

async function copy(event: ExportedEvent): Promise<void> {
  if ((await send('exchange.copyText', event)).ok) notify(t('exchange.export.copied'));
}
</script>

<template>
  <ActionMenu :label="t('exchange.export.menu')" :icon="FileDown" :actions />
</template>

<!-- The first rows of the file, under the meaning given to each column. -->
<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue';
import type { ImportPreview } from '#club/exchange/importing/import';
import { columnLetters, ROLES_OF, type ColumnRole } from '#engine/exchange/vocabulary';
import { t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import SelectField from '@/ui/SelectField.vue';
import type { Option } from '@/ui/vocabulary';
import { useImport } from './store';

const { preview } = defineProps<{ preview: ImportPreview }>();
const importing = useImport();

/** A side or a person may be spread over several columns; any other role has one. */
const SHARED: readonly ColumnRole[] = [
  'name',
  'given',
  'family',
  'side-a',
  'side-b',
  'side-more',
  'score-more',
  'result',
  'opponent',
  'phone',
  'dues',
  'night',
  'winners',
];

const roles = computed(() => importing.choices.roles ?? preview.columns.map(({ role }) => role));
const roleOptions = computed(() => [
  { value: null, label: t('exchange.roles.ignored') },
  ...ROLES_OF[preview.kind].map((role) => ({ value: role, label: t(`exchange.roles.${role}`) })),
]);
/** Having chosen one sheet, the user can go back to them all. */
const hadSeveral = ref(false);
watchEffect(() => (hadSeveral.value ||= preview.sheetsRead > 1));
const sheetOptions = computed((): Option<number | undefined>[] => [
  ...(hadSeveral.value ? [{ value: undefined, label: t('exchange.import.allSheets') }] : []),
  ...preview.sheets.map((label, value) => ({ value, label })),
]);
const shown = computed(() =>
  preview.columns
    .map(({ heading, like }, column) => ({ heading, like, column, letters: columnLetters(column) }))
    .filter(({ column }) => preview.columns[column]?.isUsed),
);

function assign(column: number, role: ColumnRole | null): void {
  // A score in thirds takes the place of the same side's score in points.
  const place = (held: ColumnRole | null): string | undefined => held?.replace('thirds', 'score');
  const isDisplaced = (held: ColumnRole | null): boolean =>
    role !== null && !SHARED.includes(role) && place(held) === place(role);
  const kept = roles.value.map((held) => (isDisplaced(held) ? null : held));
  importing.choose({ roles: kept.with(column, role) });
}
</script>

<template>
  <section class="paper stack tight">
    <div class="row spread">
      <h2>{{ t('exchange.import.columns') }}</h2>
      <div class="row">
        <CheckField
          v-if="!preview.isRecognised"
          :label="t('exchange.import.startsWithHeadings')"
          :model-value="importing.choices.startsWithHeadings ?? preview.hasHeadings"
          @update:model-value="importing.choose({ startsWithHeadings: $event })"
        />
        <SelectField
          v-if="preview.sheets.length > 1"
          :label="t('exchange.import.sheet')"
          :options="sheetOptions"
          :model-value="importing.choices.sheet ?? (hadSeveral ? undefined : preview.sheet)"
          @update:model-value="importing.choose({ sheet: $event, roles: undefined })"
        />
      </div>
    </div>

    <div class="scroller">
      <table class="ledger">
        <thead>
          <tr>
            <th class="narrow">{{ t('exchange.import.row') }}</th>
            <th v-for="{ column, heading, like, letters } in shown" :key="column">
              <p class="one-line">{{ heading ? `${letters} · ${heading}` : letters }}</p>
              <p v-if="like !== undefined" class="muted">
                {{ t('exchange.import.likeColumn', { column: columnLetters(like) }) }}
              </p>
              <SelectField
                v-else
                :label="t('exchange.import.columnHolds', { column: letters })"
                :options="roleOptions"
                :model-value="roles[column] ?? null"
                hide-label
                @update:model-value="assign(column, $event)"
              />
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in preview.firstRows" :key="row.number">
            <td class="number muted">{{ row.number }}</td>
            <td
              v-for="{ column, like } in shown"
              :key="column"
              class="one-line"
              :class="{ muted: !roles[like ?? column] }"
            >
              {{ row.cells[column] }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </section>
</template>

<style scoped>
.scroller {
  position: relative;
  overflow-x: auto;
}

th {
  padding-bottom: var(--space-2);
  vertical-align: bottom;
}

th:not(.narrow) {
  min-width: 9.5rem;
}

td {
  height: auto;
  max-width: 18rem;
}
</style>

<!-- The three ways in: the file dialog, a dropped file, and pasted rows. -->
<script setup lang="ts">
import { FileUp } from '@lucide/vue';
import { computed, ref } from 'vue';
import { FILE_KINDS, type ImportKind } from '#engine/exchange/vocabulary';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import FormField from '@/ui/FormField.vue';
import SelectField from '@/ui/SelectField.vue';
import { onWindowEvent } from '@/ui/window-events';
import { useImport } from './store';

defineProps<{ isDragging: boolean }>();

const importing = useImport();
const typedRows = ref('');
const shown = ref<ImportKind>(importing.kind ?? 'results');
const kindOptions = computed(() =>
  FILE_KINDS.map((value) => ({ value, label: t(`exchange.import.kinds.${value}`) })),
);
const example = computed(() =>
  t(`exchange.import.example.${shown.value}`)
    .split('\n')
    .map((row) => row.split(';')),
);

onWindowEvent('paste', (event) => {
  // Pasting into rows already typed only adds to them.
  if (typedRows.value) return;
  const text = event.clipboardData?.getData('text/plain');
  const file = event.clipboardData?.files[0];
  event.preventDefault();
  if (text) void importing.readPasted(text);
  else if (file) void importing.readDropped(file);
});
</script>

<template>
  <div class="ways">
    <section class="paper stack drop" :class="{ active: isDragging }">
      <FileUp class="sign" aria-hidden="true" />
      <h2>{{ t('exchange.import.drop') }}</h2>
      <AppButton variant="primary" large @click="importing.pickFile">
        {{ t('exchange.import.pick') }}
      </AppButton>
      <p class="muted" role="status">
        {{ t(importing.activity ? 'exchange.import.reading' : 'exchange.import.formats') }}
      </p>
    </section>

    <form class="paper stack" @submit.prevent="importing.readPasted(typedRows)">
      <FormField
        v-slot="{ control }"
        :label="t('exchange.import.paste')"
        :hint="t('exchange.import.pasteHint')"
      >
        <textarea v-model="typedRows" v-bind="control" class="input" rows="5" spellcheck="false" />
      </FormField>
      <div class="row end">
        <AppButton type="submit" :disabled="!typedRows.trim()">
          {{ t('exchange.import.readRows') }}
        </AppButton>
      </div>
    </form>
  </div>

  <section class="paper ways">
    <div class="stack">
      <h2>{{ t('exchange.import.shape') }}</h2>
      <SelectField
        v-if="shown !== 'entries'"
        v-model="shown"
        :label="t('exchange.import.examples')"
        :options="kindOptions"
      />
      <p>{{ t(`exchange.import.advice.${shown}`) }}</p>
    </div>
    <table class="ledger">
      <thead>
        <tr>
          <th v-for="heading in example[0]" :key="heading">{{ heading }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in example.slice(1)" :key="index">
          <td v-for="(cell, column) in row" :key="column">{{ cell }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.ways {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(24rem, 1fr));
  gap: var(--space-5);
}

.drop {
  align-items: center;
  justify-content: center;
  border: 2px dashed var(--rule-strong);
  text-align: center;
}

.drop.active {
  border-style: solid;
  border-color: var(--primary);
  background: var(--clubs-wash);
}

.sign {
  color: var(--clubs-ink);
  font-size: var(--text-3xl);
}

textarea {
  resize: vertical;
}

table {
  align-self: start;
}
</style>

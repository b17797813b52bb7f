<!-- The master's move for the person to act. It marks the move on the table, and says why. -->
<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { computed, nextTick, shallowRef, watch } from 'vue';
import type { TableHint } from '#club/advice/hint';
import { notifyRefusal } from '@/app/notices';
import { attempt } from '@/app/send';
import { say, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { onLetterKey } from '@/ui/window-events';
import { moveText } from '../announcements';
import { useCompany } from '../company';
import { useTable } from '../store';

const table = useTable();
const company = useCompany();
const hint = shallowRef<TableHint | 'thinking'>();
const mayAsk = computed(() => (table.view?.scene?.offers.length ?? 0) > 0);

// The next person at the laptop must not read the last one's advice.
watch(
  () => table.view,
  () => (hint.value = undefined),
);

async function ask(): Promise<void> {
  if (!mayAsk.value || hint.value === 'thinking') return;
  const askedAt = table.view;
  hint.value = 'thinking';
  const outcome = await attempt('advice.hint', table.position);
  if (table.view !== askedAt) return;
  hint.value = outcome.ok ? outcome.value : undefined;
  if (outcome.ok) await suggest(outcome.value.text);
  else if (outcome.refusal) notifyRefusal(outcome.refusal);
}

/** Enter then makes the move. A card comes after its signal, and is the one to take the focus. */
async function suggest(text: string): Promise<void> {
  table.suggested = text;
  await nextTick();
  const marked = [...document.querySelectorAll<HTMLElement>('.felt .suggested')];
  marked.at(-1)?.focus({ preventScroll: true });
}

onLetterKey('H', ask);
</script>

<template>
  <div class="hint">
    <div role="status">
      <p v-if="hint === 'thinking'" class="advice">{{ t('advice.hint.thinking') }}</p>
      <p v-else-if="hint" class="advice">
        <strong>{{ moveText(hint.move, company) }}</strong>
        {{ say(hint.reason) }}
      </p>
    </div>
    <AppButton :icon="Lightbulb" :disabled="!mayAsk" aria-keyshortcuts="H" @click="ask">
      {{ t('advice.hint.ask') }}
    </AppButton>
  </div>
</template>

<style scoped>
.hint {
  display: grid;
}

.advice {
  margin-bottom: var(--space-2);
  padding: var(--space-2) var(--space-3);
  border-left: 4px solid var(--coins);
  border-radius: var(--radius);
  background: var(--coins-wash);
  font-size: var(--text-sm);
  line-height: 1.3;
}

strong {
  display: block;
  font-size: var(--text-md);
}

strong::first-letter {
  text-transform: uppercase;
}
</style>

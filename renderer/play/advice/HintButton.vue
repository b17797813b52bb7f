<!-- The master's move for the person to act. It marks the move on the table, and says why. -->
<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { computed, nextTick, watch } from 'vue';
import { say, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { onLetterKey } from '@/ui/window-events';
import { moveText } from '../announcements';
import { useCompany } from '../company';
import { useTable } from '../store';
import { useAnalysis } from './analysis';
import AnalysisProgress from './AnalysisProgress.vue';
import CoachSays from './CoachSays.vue';

const table = useTable();
const company = useCompany();
const hint = useAnalysis('advice.hint');
const mayAsk = computed(() => (table.view?.scene?.offers.length ?? 0) > 0);

// The next person at the laptop must not read the last one's advice.
watch(() => table.view, hint.cancel, { flush: 'sync' });

async function ask(): Promise<void> {
  if (!mayAsk.value || hint.isRunning) return;
  const advice = await hint.run(table.position);
  if (advice) await suggest(advice.text);
}

/** Enter then makes the move. A signal comes first, and hands the focus on to its card. */
async function suggest(text: string): Promise<void> {
  table.suggested = text;
  await nextTick();
  document.querySelector<HTMLElement>('.felt .suggested')?.focus({ preventScroll: true });
}

onLetterKey('H', ask);
</script>

<template>
  <div class="hint">
    <div role="status">
      <AnalysisProgress :analysis="hint" :label="t('advice.hint.thinking')" />
      <CoachSays
        v-if="hint.result"
        :title="moveText(hint.result.move, company)"
        :text="say(hint.result.reason)"
      />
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

[role='status'] > * {
  margin-bottom: var(--space-2);
  font-size: var(--text-sm);
}
</style>

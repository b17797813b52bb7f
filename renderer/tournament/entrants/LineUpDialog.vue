<!-- Which of each squad play one match. -->
<script setup lang="ts">
import { shallowReactive } from 'vue';
import type { LineUpChoice } from '#club/tournaments/squads';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import TickList from '@/ui/TickList.vue';

const { matchId } = defineProps<{ matchId: number }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const { data: view } = liveQuery('entrants.lineUps', () => ({ matchId }));
const changed = shallowReactive(new Map<number, readonly number[]>());

function tickedOn({ entrantId, personIds }: LineUpChoice): readonly number[] {
  return changed.get(entrantId) ?? personIds;
}

async function save(): Promise<void> {
  const lineUps = [...changed].map(([entrantId, ids]) => ({ entrantId, personIds: [...ids] }));
  const isDone =
    lineUps.length === 0 || (await form.send('entrants.setLineUps', { matchId, lineUps })).ok;
  if (isDone) emit('close');
}
</script>

<template>
  <FormDialog
    v-if="view"
    :form
    :title="t('entrants.lineUp.title')"
    :action="t('app.applyChange')"
    @submit="save"
    @close="emit('close')"
  >
    <p class="muted">
      {{
        view.sides.length > 0
          ? t('entrants.lineUp.hint', { size: view.size })
          : t('entrants.lineUp.noChoice')
      }}
    </p>
    <div class="sides">
      <TickList
        v-for="side in view.sides"
        :key="side.entrantId"
        :name="`lineUps.${side.entrantId}`"
        :label="side.name"
        :options="side.roster.map(({ id, name }) => ({ value: id, label: name }))"
        :model-value="tickedOn(side)"
        @update:model-value="changed.set(side.entrantId, $event)"
      />
    </div>
  </FormDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
  gap: var(--space-4);
}
</style>

<script setup lang="ts">
import { reactive } from 'vue';
import type { Overview } from '#club/tournaments/views/overview';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';

const { overview } = defineProps<{ overview: Overview }>();
const emit = defineEmits<{ close: [] }>();

const LEADERS_OFFERED = 8;

const form = useForm();
const tournamentId = overview.id;
const { data: standings } = liveQuery('tournaments.standings', () => ({ tournamentId }));
const winners = reactive(new Set<number>());

async function finish(): Promise<void> {
  const jointWinners = [...winners];
  if ((await form.send('tournaments.finish', { tournamentId, jointWinners })).ok) emit('close');
}
</script>

<template>
  <FormDialog
    :form
    :title="t(`tournament.joint.${overview.nobodyHasWon ? 'namedTitle' : 'title'}`)"
    :action="t(`tournament.next.finish.${overview.kind}`)"
    @submit="finish"
    @close="emit('close')"
  >
    <p>{{ t(`tournament.joint.${overview.nobodyHasWon ? 'namedText' : 'text'}`) }}</p>
    <div>
      <CheckField
        v-for="{ entrant, rank, name } in standings?.rows.slice(0, LEADERS_OFFERED)"
        :key="entrant"
        :label="`${rank}. ${name}`"
        :model-value="winners.has(entrant)"
        @update:model-value="$event ? winners.add(entrant) : winners.delete(entrant)"
      />
    </div>
  </FormDialog>
</template>

<script setup lang="ts">
import { ref } from 'vue';
import type { MatchView } from '#club/tournaments/views/match';
import { t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import { sideName } from '../wording';

const { match } = defineProps<{ match: MatchView }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const forfeits = ref(match.sides.map((side) => side.forfeited));

async function save(): Promise<void> {
  const absent = forfeits.value.flatMap((forfeited, side) => (forfeited ? side : []));
  if ((await form.send('tournaments.forfeit', { matchId: match.id, absent })).ok) emit('close');
}
</script>

<template>
  <FormDialog
    :form
    :title="t('tournament.forfeit.title')"
    :action="t('tournament.record')"
    @submit="save"
    @close="emit('close')"
  >
    <div>
      <CheckField
        v-for="(side, index) in match.sides"
        :key="index"
        :label="sideName(side)"
        :model-value="forfeits[index] ?? false"
        @update:model-value="forfeits[index] = $event"
      />
    </div>
    <p class="muted">
      {{ t(`tournament.forfeit.${match.sides.length > 2 ? 'hintOfMany' : 'hint'}`) }}
    </p>
  </FormDialog>
</template>

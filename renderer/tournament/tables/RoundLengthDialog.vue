<script setup lang="ts">
import { shallowRef } from 'vue';
import type { RoundView } from '#club/tournaments/views/round';
import { say, t } from '@/app/words';
import MatchLengthField from '@/rules/MatchLengthField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';

const { round } = defineProps<{ round: RoundView }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const length = shallowRef(round.length);

async function save(): Promise<void> {
  const input = { roundId: round.id, length: length.value };
  if ((await form.send('tournaments.setRoundLength', input)).ok) emit('close');
}
</script>

<template>
  <FormDialog
    :form
    :title="say(round.name)"
    :action="t('app.applyChange')"
    @submit="save"
    @close="emit('close')"
  >
    <MatchLengthField v-model="length" :rules="round.tournament.rules" />
  </FormDialog>
</template>

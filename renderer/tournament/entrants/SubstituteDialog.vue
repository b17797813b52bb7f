<script setup lang="ts">
import { ref } from 'vue';
import type { Person } from '#club/members/people';
import type { EntrantLine } from '#club/tournaments/views/entrants';
import { t } from '@/app/words';
import PersonPicker from '@/members/PersonPicker.vue';
import AppButton from '@/ui/AppButton.vue';
import AppDialog from '@/ui/AppDialog.vue';
import AppForm from '@/ui/AppForm.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import { useForm } from '@/ui/form';
import type { Option } from '@/ui/vocabulary';

const { entrant, size } = defineProps<{ entrant: EntrantLine; size: number }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const hasRoom = entrant.people.length < size;
const options: Option<number | null>[] = [
  ...(hasRoom ? [{ value: null, label: t('tournament.substitute.nobody') }] : []),
  ...entrant.people.map(({ id, name }) => ({ value: id, label: name })),
];
const outId = ref(options[0]?.value ?? null);

async function bringIn({ id: inId }: Person): Promise<void> {
  const input = { entrantId: entrant.id, outId: outId.value, inId };
  if ((await form.send('tournaments.substitute', input)).ok) emit('close');
}
</script>

<template>
  <AppDialog
    :title="t('tournament.substitute.title', { name: entrant.name })"
    @close="emit('close')"
  >
    <AppForm :form>
      <ChoiceField v-model="outId" :label="t('tournament.substitute.out')" :options />
      <PersonPicker
        name="people"
        :label="t('tournament.substitute.in')"
        :hint="t('tournament.substitute.hint')"
        @pick="bringIn"
      />
      <template #buttons>
        <AppButton @click="emit('close')">{{ t('app.cancel') }}</AppButton>
      </template>
    </AppForm>
  </AppDialog>
</template>

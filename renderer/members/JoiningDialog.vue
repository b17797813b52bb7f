<!-- From when somebody is a member: asked of a guest who joins, and open to correction afterwards. -->
<script setup lang="ts">
import { ref } from 'vue';
import type { Person } from '#club/members/people';
import { t } from '@/app/words';
import ChoiceField from '@/ui/ChoiceField.vue';
import DateField from '@/ui/DateField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';

const { person } = defineProps<{ person: Person }>();
const emit = defineEmits<{ close: [] }>();

const isGuest = person.status === 'guest';
const form = useForm();
const date = ref(person.joinedOn ?? '');
const choices = isGuest ? (['today', 'day', 'always'] as const) : (['day', 'always'] as const);
const since = ref<(typeof choices)[number]>(isGuest ? 'today' : date.value ? 'day' : 'always');
const options = choices.map((value) => ({ value, label: t(`members.joining.${value}`) }));

async function join(): Promise<void> {
  if (since.value === 'day' && !date.value) {
    form.refusal = { code: 'members.no-day', params: {}, field: 'joinedOn' };
    return;
  }
  const joinedOn = { today: undefined, day: date.value, always: null }[since.value];
  const status = person.status === 'retired' ? 'retired' : 'member';
  if ((await form.send('members.setStatus', { personId: person.id, status, joinedOn })).ok) {
    emit('close');
  }
}
</script>

<template>
  <FormDialog
    :title="t('members.joining.title', { name: person.name })"
    :form
    :action="t(isGuest ? 'members.enrol' : 'app.applyChange')"
    @submit="join"
    @close="emit('close')"
  >
    <p>{{ t('members.joining.explained') }}</p>
    <ChoiceField v-model="since" hide-label :label="t('members.joining.date')" :options />
    <DateField
      v-if="since === 'day'"
      v-model="date"
      name="joinedOn"
      :label="t('members.joining.date')"
    />
  </FormDialog>
</template>

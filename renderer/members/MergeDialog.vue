<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { useRoute } from 'vue-router';
import type { Person } from '#club/members/people';
import { notify } from '@/app/notices';
import { useOnward } from '@/app/onward';
import { t } from '@/app/words';
import ChoiceField from '@/ui/ChoiceField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import PersonPicker from './PersonPicker.vue';
import { fullName } from './store';

const { person } = defineProps<{ person: Person }>();
const emit = defineEmits<{ close: [] }>();

const onward = useOnward();
const isOwnPage = useRoute().params.personId !== undefined;
const form = useForm();
const other = shallowRef<Person>();
const keepsOwnName = ref(true);

const names = computed(() =>
  (other.value ? [person, other.value] : []).map((each) => ({
    value: each === person,
    label: fullName(each),
  })),
);

async function merge(): Promise<void> {
  if (!other.value) {
    form.refusal = { code: 'members.merge-same', params: {}, field: 'duplicateId' };
    return;
  }
  const [kept, gone] = keepsOwnName.value ? [person, other.value] : [other.value, person];
  if (!(await form.send('members.merge', { personId: kept.id, duplicateId: gone.id })).ok) return;
  notify(t('members.log.merged', { person: kept.name, otherPerson: gone.name }));
  emit('close');
  if (isOwnPage) await onward.replace(`/members/${kept.id}`);
}
</script>

<template>
  <FormDialog
    :title="t('members.merge.title', { name: person.name })"
    :form
    :action="t('members.merge.action')"
    @submit="merge"
    @close="emit('close')"
  >
    <p>{{ t('members.merge.explained') }}</p>
    <PersonPicker
      name="duplicateId"
      existing-only
      :label="t('members.merge.other')"
      :exclude="[person.id]"
      @pick="other = $event"
    />
    <ChoiceField
      v-if="other"
      v-model="keepsOwnName"
      :label="t('members.merge.keep')"
      :options="names"
    />
  </FormDialog>
</template>

<script setup lang="ts">
import { reactive } from 'vue';
import type { Person } from '#club/members/people';
import type { Details } from '#engine/register/vocabulary';
import { formats, t } from '@/app/words';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import TextField from '@/ui/TextField.vue';
import { parsePastDate } from '@/ui/typed-date';

const { person, entry } = defineProps<{ person: Person; entry: Details }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const shown = (date: string | null): string => (date ? formats().date(date, 'digits') : '');
const typed = reactive({
  cardNumber: entry.cardNumber ?? '',
  phone: entry.phone ?? '',
  email: entry.email ?? '',
  bornOn: shown(entry.bornOn),
  memberSince: shown(entry.memberSince),
});

/** What cannot be read is sent as it is, to be refused beside its field and not to clear it. */
const dateOf = (text: string): string => parsePastDate(text, new Date().getFullYear()) ?? text;

async function save(): Promise<void> {
  const dates = { bornOn: dateOf(typed.bornOn), memberSince: dateOf(typed.memberSince) };
  const { ok } = await form.send('members.setDetails', { personId: person.id, ...typed, ...dates });
  if (ok) emit('close');
}
</script>

<template>
  <FormDialog
    :title="t('members.register.of', { name: person.name })"
    :form
    :action="t('app.applyChange')"
    @submit="save"
    @close="emit('close')"
  >
    <p class="muted">{{ t('members.register.private') }}</p>
    <div class="fields">
      <TextField
        v-model="typed.cardNumber"
        name="cardNumber"
        :label="t('members.register.cardNumber')"
        autofocus
      />
      <TextField v-model="typed.phone" name="phone" :label="t('members.register.phone')" />
      <TextField
        v-model="typed.email"
        class="whole"
        name="email"
        :label="t('members.register.email')"
      />
      <TextField
        v-model="typed.bornOn"
        name="bornOn"
        :label="t('members.register.bornOn')"
        :hint="t('members.register.dayOrYear')"
        :placeholder="t('app.date.pattern')"
      />
      <TextField
        v-model="typed.memberSince"
        name="memberSince"
        :label="t('members.register.memberSince')"
        :hint="t('members.register.recordOnly')"
        :placeholder="t('app.date.pattern')"
      />
    </div>
  </FormDialog>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr));
  align-items: start;
  gap: var(--space-4);
}

.whole {
  grid-column: 1 / -1;
}
</style>
